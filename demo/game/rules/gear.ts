export const kinds = ['weapon', 'engine', 'shield'] as const;
export type Kind = (typeof kinds)[number];

export interface Gear {
  name: string;
  kind: Kind;
  /** From 1 to 4. An empty slot counts as 0. */
  level: number;
}

/** The level of what is equipped. */
export type Loadout = Record<Kind, number>;

export const shotsOf = ({ weapon }: Loadout): number => 1 + weapon;
export const speedOf = ({ engine }: Loadout): number => 1 + 0.15 * engine;
export const damageOf = ({ shield }: Loadout): number => 1 - 0.15 * shield;

export function effectOf(kind: Kind, level: number): string {
  if (kind === 'weapon') return `${1 + level} ${level ? 'shots' : 'shot'}`;
  return kind === 'engine' ? `+${15 * level}% speed` : `${15 * level}% armour`;
}

const names: Record<Kind, string[]> = {
  weapon: ['Twin bolt', 'Trident', 'Scatter gun', 'Starburst'],
  engine: ['Ion drive', 'Plasma jet', 'Comet tail', 'Warp coil'],
  shield: ['Mesh guard', 'Prism plate', 'Halo field', 'Aegis core'],
};

/** Every piece of gear, weakest first. */
export const allGear: Gear[] = [1, 2, 3, 4].flatMap((level) =>
  kinds.map((kind) => ({ name: names[kind][level - 1], kind, level })),
);
