import { go } from '../../kit/navigation';

/** For `href`. This file is apart from the Nights, so that a link to one does not load them. */
export const nightAddress = (id: string) => `nights/${id}`;

/** Opens the campaign at one Night's briefing. */
export const openCampaign = (id: string) => go(nightAddress(id));
