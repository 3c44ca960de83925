import * as z from 'zod/mini';
import { createKept } from './kept';

export const CAMPAIGN_KEY = 'rumors-and-rails-campaign';

/** Stored for good: add fields, never change one. A damaged entry starts afresh and spares the others. */
export const campaignSchema = z.object({
  /** The most that one try has won, by the Night's id. */
  stars: z.catch(z.record(z.string(), z.catch(z.int().check(z.minimum(0)), 0)), {}),
  /** The rumor that may be brought into a Night. */
  kept: z.catch(z.nullable(z.string()), null),
});

export type Campaign = z.infer<typeof campaignSchema>;

const readCampaign = (stored: unknown): Campaign => campaignSchema.safeParse(stored).data ?? campaignSchema.parse({});

export const useCampaign = createKept(CAMPAIGN_KEY, 1, readCampaign);

/** Every change reads this first, so that one tab does not undo what another has won. */
export function storedCampaign(): Campaign {
  void useCampaign.persist.rehydrate();
  return useCampaign.getState();
}

/** Keeps the better stars and the rumor that is here, and says how many things were new. */
export function mergeCampaign(given: Campaign): number {
  const own = storedCampaign();
  const better = Object.entries(given.stars).filter(([night, stars]) => stars > (own.stars[night] ?? 0));
  const kept = own.kept ?? given.kept;
  useCampaign.setState({ stars: { ...own.stars, ...Object.fromEntries(better) }, kept });
  return better.length + Number(kept !== own.kept);
}

/** The `prize` is kept only if nothing else is. */
export const winStars = (night: string, stars: number, prize: string | null = null) =>
  void mergeCampaign({ stars: { [night]: stars }, kept: prize });

export const keepRumor = (kept: string) => useCampaign.setState({ ...storedCampaign(), kept });
