/** The pieces' colours, the same by day and by night. `ui/styles/tokens.css` holds the page's. */
export const PALETTE = {
  coral: '#F06A4D',
  amber: '#F5BC45',
  teal: '#38B9A5',
  blue: '#6C9BF5',
  violet: '#C78BE0',
  lime: '#A9D25B',
  cream: '#F6EFE2',
  ink: '#1D2B3A',
  slate: '#3A4A5E',
} as const;
