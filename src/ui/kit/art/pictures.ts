const FILES = import.meta.glob<string>('./scenes/*.svg', { query: '?no-inline', import: 'default', eager: true });

/** 5 wide by 2 high. This brings every scene's address, so the first download imports its few pictures directly. */
export const scenePicture = (scene: string) => FILES[`./scenes/${scene}.svg`] ?? '';
