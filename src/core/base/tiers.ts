/** How much of the product an agent is given. Each tier includes those before it. */
export const TIERS = ['handoffs', 'memory', 'everything'] as const;
export type Tier = (typeof TIERS)[number];

export function includesTier(chosen: Tier, needed: Tier = 'handoffs'): boolean {
  return TIERS.indexOf(chosen) >= TIERS.indexOf(needed);
}
