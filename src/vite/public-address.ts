/** Where the site will be, as a folder's address. It is empty if `ARCADE_URL` doesn't say. */
export function publicAddress(given = process.env.ARCADE_URL?.trim()): string {
  if (!given) return '';
  if (!/^https?:\/\/[^\s?#]+$/i.test(given) || !URL.canParse(given)) {
    throw new Error(
      `ARCADE_URL must be the site's address, starting with https://, not "${given}".`,
    );
  }
  return new URL(given).href.replace(/(\/index\.html|\/)?$/, '/');
}
