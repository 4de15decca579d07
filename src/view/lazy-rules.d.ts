// src/vite/lazy-rules.ts makes these modules.
declare module '*versions.ts?lazy' {
  export const { placeOnHome, isTool, versions, load }: import('./manifest.ts').GameRules;
}
