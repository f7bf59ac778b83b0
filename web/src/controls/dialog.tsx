import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { useBack } from "../shell/router";
import { Button } from "./button";
import { classes } from "./classes";

interface DialogProps {
  title: string;
  /** Called for Escape, Back, the cross and a tap outside. */
  onClose: () => void;
  /** Buttons that stay in view under the content. */
  actions?: ComponentChildren;
  wide?: boolean;
  /** The caller's own class, which may set `--dialog-width`. */
  class?: string;
  children?: ComponentChildren;
}

/** Open for as long as it is drawn: `{isOpen && <Dialog …>}`. */
export function Dialog({ title, onClose, actions, wide, class: own, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isPressedOutside = useRef(false);
  useBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (!element?.querySelector("[autofocus]")) element?.focus();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through `onCancel`
    <dialog
      ref={dialog}
      class={classes("dialog", own)}
      data-width={wide ? "wide" : undefined}
      tabIndex={-1}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside it sends this event too.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        isPressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && isPressedOutside.current && onClose()}
    >
      <div class="dialog-head bar">
        <h2 class="grow" id={titleId}>
          {title}
        </h2>
        <Button kind="quiet" icon="close" label={t("Close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body stack scrolls" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions bar">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  danger?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirm({ title, action, danger, onConfirm, onClose, children }: ConfirmProps) {
  const actions = (
    <>
      <Button autofocus={danger} onClick={onClose}>
        {t("Cancel")}
      </Button>
      <Button kind={danger ? "danger" : "primary"} autofocus={!danger} onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
