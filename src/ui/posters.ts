const addresses = import.meta.glob<string>('./art/posters/*.svg', { import: 'default', eager: true });

export const posterAddress = (region: string): string => addresses[`./art/posters/${region}.svg`];
