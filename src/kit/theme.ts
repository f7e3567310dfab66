/** How the kit looks. Colours are CSS colours, and sizes are CSS pixels. */
export interface Theme {
  /** A CSS font family. */
  font: string;
  fontSize: number;
  titleSize: number;
  /** The least height of a widget. It is never taken as less than 44. */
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
