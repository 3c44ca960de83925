/** What a screen is given: the part of its address after its own name (`train.line` in `#/rules/train.line`). */
export interface ScreenProps {
  rest: string;
}

export const href = (path: string) => `#/${path}`;

export function go(path: string) {
  location.hash = href(path);
}
