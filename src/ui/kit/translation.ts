/*
 * A browser's Translate swaps text nodes for `<font>` elements, merges neighbours and reorders inline elements, while
 * React goes on using the nodes that it made. So whatever the translator does to an element is taken back just before
 * React next writes there, and the translator then finds a whole new sentence.
 *
 * Translators run in a script world of their own, so the methods replaced here see only the page's own writes.
 */

/** For each element that the translator has changed, the children that React gave it. */
const ownChildren = new WeakMap<Node, Node[]>();
/** For each of those children, that element. */
const homes = new WeakMap<Node, Node>();
/** What a text node said before the translator wrote into it. */
const ownWords = new WeakMap<Node, string>();

/** An element's children as they were before these changes. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  return changes.reduceRight<Node[]>(
    (children, { addedNodes, removedNodes, previousSibling }) => {
      const added = new Set(addedNodes);
      const kept = children.filter((child) => !added.has(child));
      return kept.toSpliced(previousSibling ? kept.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    },
    [...parent.childNodes],
  );
}

function remember(changes: MutationRecord[]) {
  const byParent = new Map<Node, MutationRecord[]>();
  for (const change of changes) {
    const { target, oldValue, type } = change;
    if (oldValue !== null && !ownWords.has(target)) ownWords.set(target, oldValue);
    const parent = type === 'childList' ? target : target.parentNode;
    // The body holds no text, and is shared with the icons and the translator's own controls.
    if (!parent || parent === document.body || ownChildren.has(parent)) continue;
    byParent.set(parent, [...(byParent.get(parent) ?? []), change]);
  }
  for (const [parent, its] of byParent) {
    const children = childrenBefore(parent, its);
    ownChildren.set(parent, children);
    for (const child of children) if (!homes.has(child)) homes.set(child, parent);
  }
}

/** Moves only what is out of place, since an element that moves loses its focus and scroll position. */
function restore(parent: Node) {
  const children = ownChildren.get(parent);
  if (!children) return;
  ownChildren.delete(parent);
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    homes.delete(child);
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
    const words = ownWords.get(child);
    ownWords.delete(child);
    if (words !== undefined) child.nodeValue = words;
  });
}

function reclaim(node: Node) {
  const home = homes.get(node);
  if (home && (node instanceof Text || node.parentNode !== home)) reclaim(home);
  restore(node);
  ownWords.delete(node);
}

/** Lets React and the browser's Translate share the page. Call it once, before anything is drawn. */
export function allowTranslation() {
  const translator = new MutationObserver(remember);
  translator.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  let writing = false;

  const guarded = (write: (...values: unknown[]) => unknown) =>
    function (this: Node, ...values: unknown[]) {
      if (writing) return write.apply(this, values);
      writing = true;
      try {
        const pending = translator.takeRecords();
        if (pending.length > 0) remember(pending);
        reclaim(this);
        // What players type, their names above all, always stands in a `<bdi>`.
        if (values[0] instanceof Element && values[0].localName === 'bdi') values[0].setAttribute('translate', 'no');
        return write.apply(this, values);
      } finally {
        translator.takeRecords();
        writing = false;
      }
    };

  for (const name of ['appendChild', 'insertBefore', 'removeChild', 'nodeValue', 'textContent']) {
    const { set, value } = Object.getOwnPropertyDescriptor(Node.prototype, name) ?? {};
    Object.defineProperty(Node.prototype, name, set ? { set: guarded(set) } : { value: guarded(value) });
  }
}
