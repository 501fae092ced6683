const PATHS = {
  logo: "M4 4h3v3H4zM10.5 4h3v3h-3zM17 4h3v3h-3zM4 10.5h3v3H4zM17 10.5h3v3h-3zM4 17h3v3H4zM10.5 17h3v3h-3zM17 17h3v3h-3z",
  print: "M7 8V3h10v5M7 17H5a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-2M7 13h10v8H7z",
  worksheets: "M13 21H5V3h13v6M8.5 7.5h6M8.5 11.5h4M14 19l.5-3 5-5 2.5 2.5-5 5z",
  book: "M12 6C10 4.5 6.5 4 3 4.5v14c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5v-14C17.5 4 14 4.5 12 6zv14",
  dailies: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M8 14h1M15 14h1M11.5 14h1M8 17.5h1M11.5 17.5h1",
  set: "M11 20H4V4h16v7M4 9.3h16M4 14.7h9M9.3 4v16M14.7 4v9M14 21l.5-3 5-5 2.5 2.5-5 5z",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  rate: "M4 3v17h17M9 16v-4M13.5 16V6M18 16V9",
  tune: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4v6M10 14v6",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  open: "M3 19V5h6l2 2h8v3M3 19l3-9h16l-3 9z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  again: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({name}: {name: IconName}) => <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>;

export const IconButton = ({icon, label, ...props}: {icon: IconName; label: string; disabled?: boolean; onClick: () => void}) =>
  <button {...props} class="quiet" data-icon={icon} aria-label={label} title={label}><Icon name={icon} /></button>;
