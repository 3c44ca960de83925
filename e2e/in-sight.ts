/** In the page: the height of the board that is on the screen and under no panel. */
export const BOARD_IN_SIGHT = `window.boardInSight = () => {
  const { top, bottom } = document.querySelector('.stage').getBoundingClientRect();
  const covers = [...document.querySelectorAll('.dock, .fight, .tray, #slip, .side-panel, .turn-report ol')]
    .map((panel) => panel.getBoundingClientRect())
    .filter((box) => box.height > 0 && box.bottom > top + 1);
  const spilt = [...document.querySelectorAll('.dock, .turn')].some(
    (panel) => panel.getBoundingClientRect().bottom > innerHeight + 1,
  );
  return spilt ? 0 : Math.round(Math.min(bottom, ...covers.map((box) => box.top)) - top);
}`;
