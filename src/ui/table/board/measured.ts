/**
 * A ref that gives an element's own size to its styles, as `--box-width` and `--box-height`. Font sizes need these in
 * place of `cqw` and `cqh`, to which Safari applies the page zoom twice.
 */
export function measured(box: HTMLElement | null) {
  if (!box) return;
  const observer = new ResizeObserver((entries) => {
    for (const { contentRect } of entries) {
      box.style.setProperty('--box-width', `${contentRect.width}px`);
      box.style.setProperty('--box-height', `${contentRect.height}px`);
    }
  });
  observer.observe(box);
  return () => observer.disconnect();
}
