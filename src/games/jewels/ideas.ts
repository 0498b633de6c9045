/** What a stop can be about: the six regions' ideas, and two that come only past the terminus. */
export const IDEAS = ['match', 'specials', 'ice', 'crates', 'luggage', 'shapes', 'ivy', 'conveyor'] as const;

export type Idea = (typeof IDEAS)[number];
