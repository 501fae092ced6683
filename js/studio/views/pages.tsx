// The real pages, as pictures.
import type {ComponentChildren} from "preact";
import {useEffect, useMemo, useState} from "preact/hooks";
import type {PreviewPage} from "../../print/svg";

/** At first, and at each asking. */
const SHOWN_AT_ONCE = 150;
const NARROW_PIXELS = 600;

export interface Shown {
  page: PreviewPage;
  caption: string;
  beside?: ComponentChildren;
}

function Figure({page: {svg, width, height}, caption, beside}: Shown) {
  const address = useMemo(() => URL.createObjectURL(new Blob([svg], {type: "image/svg+xml"})), [svg]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <figure class={width > 1.25 * height ? "wide" : ""}>
      <img src={address} width={Math.round(width)} height={Math.round(height)} loading="lazy" alt={`A preview of ${caption}`} />
      <figcaption><span>{caption}</span>{beside}</figcaption>
    </figure>
  );
}

export const numbered = (pages: PreviewPage[] = []): Shown[] => pages.map((page, at) => ({page, caption: `page ${at + 1}`}));

/** `isArtwork` if they are cropped, and so need a margin to be seen by. */
export function Pages({shown, isArtwork}: {shown: Shown[]; isArtwork?: boolean}) {
  const [across, setAcross] = useState(isArtwork && innerWidth > NARROW_PIXELS ? 4 : 2);
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  if (shown.length === 0) return null;
  return <>
    <div class="zoom" role="group" aria-label="Pages across">
      {[1, 2, 4].map(count => <button aria-pressed={count === across} onClick={() => setAcross(count)}>{count} across</button>)}
    </div>
    <div class={isArtwork ? "pages artwork" : "pages"} style={{"--across": across}}>{shown.slice(0, most).map(one => <Figure {...one} />)}</div>
    {shown.length > most && <button class="more" onClick={() => setMost(most + SHOWN_AT_ONCE)}>Show more</button>}
  </>;
}

/** One of the program's own web pages, kept apart from the studio. */
export const WebPage = ({html, title}: {html: string; title: string}) => <iframe key={html} title={title} sandbox="allow-scripts" srcdoc={html} />;
