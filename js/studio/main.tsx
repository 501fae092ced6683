import {render} from "preact";
import {useEffect, useRef, useState} from "preact/hooks";
import {book} from "./jobs/book";
import {dailies} from "./jobs/dailies";
import {print} from "./jobs/print";
import {rate} from "./jobs/rate";
import {set} from "./jobs/set";
import {tune} from "./jobs/tune";
import {worksheets} from "./jobs/worksheets";
import {Home} from "./views/home";
import {Icon} from "./views/icons";
import {type Job, JobPage} from "./views/job";

const JOBS = [print, worksheets, book, dailies, set, rate, tune] as Job[];

function Studio() {
  const [hash, setHash] = useState(location.hash);
  const main = useRef<HTMLElement>(null);
  const job = JOBS.find(({name}) => `#${name}` === hash);
  useEffect(() => addEventListener("hashchange", () => {
    setHash(location.hash);
    scrollTo(0, 0);
    main.current?.focus({preventScroll: true});
  }), []);
  useEffect(() => void (document.title = job ? `${job.title} · ninefold studio` : "ninefold studio"), [job]);

  return <>
    <header class="masthead">
      <a href="#" class="brand"><Icon name="logo" />ninefold <span>studio</span></a>
      {job && <nav aria-label="Jobs">{JOBS.map(one => <a href={`#${one.name}`} aria-current={one === job ? "page" : undefined}>{one.title}</a>)}</nav>}
    </header>
    <main ref={main} tabIndex={-1}>{job ? <JobPage key={job.name} job={job} /> : <Home jobs={JOBS} />}</main>
  </>;
}

// A file that is dropped in the wrong place would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, event => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
render(<Studio />, document.getElementById("studio")!);
