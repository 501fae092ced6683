import type {ComponentChildren} from "preact";
import {useEffect, useId, useRef} from "preact/hooks";

/** Open for as long as it is shown. */
export function Dialog({title, footer, onClose, children}: {title: string; footer?: ComponentChildren; onClose: () => void; children: ComponentChildren}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(":checked")?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      <div class="scrolls">{children}</div>
      <footer>{footer}<button class="primary" onClick={() => dialog.current?.close()}>Done</button></footer>
    </dialog>
  );
}
