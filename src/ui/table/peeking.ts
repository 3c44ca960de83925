import { create } from 'zustand';

/** Whether the players have folded the fight panel away to see the board. */
export const usePeeking = create<boolean>(() => false);
