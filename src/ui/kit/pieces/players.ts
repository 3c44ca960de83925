/** Each seat has a symbol as well as a colour. `--ink` is readable on all four colours. */
export const PLAYERS = [
  { color: '#ff9d7a', symbol: '●', shape: 'circle' },
  { color: '#7fd4ff', symbol: '▲', shape: 'triangle' },
  { color: '#8fe3a8', symbol: '■', shape: 'square' },
  { color: '#e3b0ff', symbol: '◆', shape: 'diamond' },
] as const;
