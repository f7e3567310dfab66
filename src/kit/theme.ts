/** How the kit looks. Colours are CSS colours, and sizes are CSS pixels. */
export interface Theme {
  font: string;
  fontSize: number;
  text: string;
  accent: string;
}

/** The default theme. */
export const darkTheme: Readonly<Theme> = {
  font: 'system-ui, sans-serif',
  fontSize: 17,
  text: '#eef1f8',
  accent: '#5b8cff',
};
