import { serveTemporarySite } from '../../src/tooling/temporary-site.ts';

export default async function globalSetup() {
  const site = await serveTemporarySite({ isCached: true });
  process.env.ARCADE_TEST_URL = site.url;
  return site.close;
}
