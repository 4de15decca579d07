import { expect, test } from 'vitest';
import { localScopeOf } from '#links/local-address';
import { publicAddress } from '#vite/public-address';

test.each([
  ['this computer', ['127.0.0.1:5173', 'localhost', 'arcade.localhost', '[::1]', '0.0.0.0']],
  ['this network', ['192.168.1.4', '10.0.0.2', '172.20.1.1', '[fd00::1]', 'den', 'mac.local']],
  [
    undefined,
    ['example.org', '172.32.0.1', '10.example.org', 'localhost.example', '[2001:db8::1]'],
  ],
])('an address is known to reach %s', (reach, hosts) => {
  for (const host of hosts) expect(localScopeOf(`http://${host}/arcade/`), host).toBe(reach);
});

test("the public address is a folder's, however it is typed", () => {
  for (const end of ['', '/', '/index.html'])
    expect(publicAddress(`https://example.org/arcade${end}`)).toBe('https://example.org/arcade/');
  expect(publicAddress('')).toBe('');
  expect(() => publicAddress('example.org')).toThrow('starting with https://');
});
