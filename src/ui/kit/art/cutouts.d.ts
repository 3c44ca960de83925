declare module 'virtual:cutouts' {
  export default function addressOf(folder: 'figures' | 'landmarks', name: string): string;
}
