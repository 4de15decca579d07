import type { Server } from 'node:http';
import type { Page } from '@playwright/test';

/**
 * Whether Playwright hears of the page's requests. Each picture is one, and reporting them takes a
 * sixth of a visit's work. Playwright has no public switch, so this reaches for its own session.
 */
export async function reportRequests(page: Page, isOn: boolean): Promise<void> {
  const session = page['_connection'].toImpl(page).delegate['_mainFrameSession']['_client'];
  await session.send(isOn ? 'Network.enable' : 'Network.disable');
}

export const REFUSED_BY_POLICY = /Content Security Policy/;

/** Makes any request from the server's pages to another origin an error in their console. */
export function refuseOtherOrigins(server: Server): void {
  const policy = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'self'";
  server.prependListener('request', (_, response) => {
    response.setHeader('content-security-policy', policy);
  });
}
