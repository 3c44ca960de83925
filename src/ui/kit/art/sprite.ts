import sprite from 'virtual:icons.svg?no-inline';

/** Puts the icons into the page. Linked as a file, they would be fetched and parsed again whenever an icon appears. */
export async function loadIcons() {
  document.body.insertAdjacentHTML('beforeend', await (await fetch(sprite)).text());
}
