export interface Arrival {
  fought: boolean;
  /** Whether those who arrived won. */
  won: boolean;
}

export const NO_FIGHT: Arrival = { fought: false, won: false };
