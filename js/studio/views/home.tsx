import {addressOfSvg, choices} from "../choices";
import {bytesOf} from "../work/task";
import {download} from "./download";
import {Icon} from "./icons";
import type {Job} from "./job";

const saveNotices = () => download("ninefold-licences.txt", bytesOf(JSON.parse(document.getElementById("notices")!.textContent)));

export const Home = ({jobs}: {jobs: Job[]}) =>
  <div class="home">
    <section class="welcome">
      <div>
        <h1>What shall we make?</h1>
        <p>Sudoku for the classroom, the bookshop and the daily paper. Each puzzle is made here, has one solution, and is rated for how hard people find it.</p>
      </div>
      <div class="fan">{choices.rules.slice(0, 3).map(({picture}) => <img src={addressOfSvg(picture)} alt="" />)}</div>
    </section>
    <nav class="jobs" aria-label="Jobs">
      {jobs.map(({name, title, summary}) => <a href={`#${name}`}><Icon name={name} /><h2>{title}</h2><p>{summary}</p></a>)}
    </nav>
    <p class="small-print">
      The studio works offline, and nothing that you type or open leaves this computer. <button class="link" onClick={saveNotices}>Licences</button>
    </p>
  </div>;
