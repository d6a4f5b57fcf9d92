/** How much of the product an agent is given. Each tier includes those before it. */
export const TIERS = ['handoffs', 'memory', 'everything'] as const;
export type Tier = (typeof TIERS)[number];

/** By the first word of an operation's name; any other belongs to the first tier. */
const COMMANDS: Partial<Record<Tier, readonly string[]>> = {
  memory: ['lessons', 'memory', 'todo'],
  everything: ['sessions', 'send', 'messages', 'ack', 'team', 'decide', 'decisions', 'route'],
};

export function includesTier(chosen: Tier, needed: Tier): boolean {
  return TIERS.indexOf(chosen) >= TIERS.indexOf(needed);
}

export function includesOperation(chosen: Tier, name: string): boolean {
  const [command = ''] = name.split(' ');
  return includesTier(chosen, TIERS.find((tier) => COMMANDS[tier]?.includes(command)) ?? 'handoffs');
}
