import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#1a140e';
const icon = (size, purpose) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose });

/** Makes the build an app that installs and works offline. */
export const offline = () =>
  VitePWA({
    // A new version waits for the Update button, or until no window of the game is open.
    registerType: 'prompt',
    injectRegister: 'script-defer',
    manifest: {
      name: 'Dawn of the Zeds: Rumors and Rails',
      short_name: 'Rumors & Rails',
      display: 'standalone',
      theme_color: NIGHT,
      background_color: NIGHT,
      categories: ['games'],
      icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
    },
    workbox: { globPatterns: ['**/*.{html,js,css,svg,txt,woff2}'], clientsClaim: true, inlineWorkboxRuntime: true },
  });
