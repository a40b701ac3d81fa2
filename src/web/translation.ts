/**
 * A browser that translates the page swaps each text node for a `<font>`, and the view goes on writing to
 * the node that is no longer there. So a swapped node is put back as soon as it changes.
 */
export function surviveTranslation(): void {
  const standIns = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { type, target, removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      if (type === 'characterData') standIns.get(target)?.replaceWith(target);
      const [text] = removedNodes;
      if (!(text instanceof Text) || text.isConnected) continue;
      const font = [...addedNodes, previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
      if (!(font instanceof Element)) continue;
      standIns.set(text, font);
      observer.observe(text, { characterData: true });
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
