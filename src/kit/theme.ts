/** The colours and sizes of the kit. Colours are CSS colours. Sizes are CSS pixels, unless the kit has a `unit`. */
export interface Theme {
  /** A CSS font family. */
  font: string;
  fontSize: number;
  titleSize: number;
  /** The least height of a widget. A widget is never lower than 44 CSS pixels. */
  rowHeight: number;
  /** Between widgets. */
  gap: number;
  /** Inside a panel's edge. */
  padding: number;
  /** Of a widget's corners. A panel's is twice this. */
  radius: number;
  /** Covers the game behind a menu. */
  backdrop: string;
  panel: string;
  border: string;
  /** A widget at rest. */
  surface: string;
  focus: string;
  hover: string;
  pressed: string;
  /** The empty part of a slider or a toggle. */
  track: string;
  text: string;
  mutedText: string;
  accent: string;
  /** What is drawn on the accent. */
  onAccent: string;
  /** Destructive buttons and notices. */
  danger: string;
  /** Key caps and pad buttons in prompts. */
  key: string;
  keyText: string;
}

/** The default theme. */
export const darkTheme: Readonly<Theme> = {
  font: 'Inter, system-ui, "Segoe UI", Roboto, sans-serif',
  fontSize: 16,
  titleSize: 24,
  rowHeight: 46,
  gap: 10,
  padding: 20,
  radius: 8,
  backdrop: 'rgba(6, 8, 15, 0.68)',
  panel: '#161b29',
  border: '#303953',
  surface: '#232a3e',
  focus: '#323c5a',
  hover: '#3c486c',
  pressed: '#4d5b87',
  track: '#10141f',
  text: '#f1f3f9',
  mutedText: '#a3adc6',
  accent: '#ffd54a',
  onAccent: '#1c1700',
  danger: '#ff8f87',
  key: '#e4e8f2',
  keyText: '#161b29',
};

/** The default theme for a kit that has its own `unit`. Large pixels leave less room to spare. */
export const compactTheme = (fontSize: number): Theme => ({
  ...darkTheme,
  fontSize,
  titleSize: Math.round(1.5 * fontSize),
  rowHeight: Math.round(1.75 * fontSize),
  gap: Math.round(fontSize / 4),
  padding: Math.round(0.75 * fontSize),
  radius: Math.round(fontSize / 4),
});
