const MARGIN = 40;

/** Scrolls only `pane`. `scrollIntoView` would also shift the editor's frames around the page. */
export function bringIntoView(element: Element, pane: Element): void {
  const offset = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (offset < MARGIN || offset > pane.clientHeight - 3 * MARGIN) pane.scrollTop += offset - MARGIN;
}

export function focusField(id: string): void {
  const field = document.getElementById(id);
  const pane = field?.closest('.fields');
  field?.focus({ preventScroll: true });
  if (field && pane) bringIntoView(field, pane);
}

/** Puts the cursor in the form whenever the editor hands the page the focus and nothing in it has it yet. */
export function focusOnArrival(): () => void {
  const focusFirst = (): void => {
    if (!document.hasFocus() || document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('.fields :is(input, textarea)')?.focus({ preventScroll: true });
  };
  focusFirst();
  window.addEventListener('focus', focusFirst);
  return () => window.removeEventListener('focus', focusFirst);
}
