import nightRoad from './scenes/night-road.svg';

export { default as posterUrl } from './poster.svg';

/** The address of an Event card's picture, 5 wide by 2 high. */
export const eventPicture = (_id: string | null): string => nightRoad;
