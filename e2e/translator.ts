/**
 * Does to a page what Chrome's Translate does, now and whenever text appears or changes: it merges neighbouring text
 * nodes, swaps each for two nested `<font>` elements, and moves a bold word to suit the grammar. Its language is English
 * in capitals. It is sent to the browser as text, so it uses nothing from outside itself.
 */
export function translatePage() {
  const wrap = (content: Node | string) => {
    const font = document.createElement('font');
    font.style.verticalAlign = 'inherit';
    font.append(content);
    return font;
  };
  const translate = () => {
    for (const element of document.body.querySelectorAll('*:not(font, style, script, noscript, svg, svg *)')) {
      const texts = () => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
      if (texts().length === 0 || element.closest('[translate="no"], .notranslate')) continue;
      element.normalize();
      for (const text of texts()) text.replaceWith(wrap(wrap(text.textContent.toUpperCase())));
      const bold = element.querySelector(':scope > font + b');
      bold?.previousElementSibling.append(bold);
    }
    changes.takeRecords();
  };
  const changes = new MutationObserver(() => setTimeout(translate));
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
}
