/** As a `ref`: a screen reader starts reading here, and Tab goes on from here. */
export const focusOnArrival = (element: HTMLElement | null) => element?.focus();
