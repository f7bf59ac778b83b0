import { useLayoutEffect, useState } from "preact/hooks";
import { Busy, Button, Dialog, Notice, Select, TextField, useAsk } from "../../controls";
import { QrCode, qrPicture } from "../../controls/qr";
import { SendDialog } from "../../controls/send";
import { publicAddress, saveFile } from "../../host";
import { t, tIn } from "../../i18n";
import { toastError, useKept } from "../../shell";
import { takeIn, useClasses } from "./book";
import { ClassOptions } from "./choosing";

interface HomeworkProps {
  sheet: string;
  /** Without it, the dialog asks if the book has any class. */
  classKey?: string;
  onClose(): void;
}

/** Turns a sheet into a message for the class, and notes in the book that it is set. */
export function SetHomework({ sheet, classKey, onClose }: HomeworkProps) {
  const classes = useClasses().screen?.classes;
  const [chosen, choose] = useState(classKey);
  const [version, setVersion] = useState(0);
  const [given, setGiven] = useKept("homework.address", (stored) => `${stored ?? ""}`);
  const { screen, error } = useAsk(
    "book.homework",
    given === undefined ? null : { sheet, version, address: publicAddress || given },
  );
  const isPossible = Boolean(screen);
  useLayoutEffect(() => {
    if (chosen && isPossible) takeIn(chosen, { tasks: [sheet] }).catch(toastError);
  }, [chosen, isPossible]);

  const title = t("Set as homework");
  if (!screen || !classes || (chosen === undefined && classes.length > 0)) {
    return (
      <Dialog title={title} onClose={onClose}>
        {error ? (
          <Notice tone="bad">{error}</Notice>
        ) : screen && classes ? (
          <>
            <ClassOptions classes={classes} onPick={choose} />
            <Button kind="quiet" onClick={() => choose("")}>
              {t("No class")}
            </Button>
          </>
        ) : (
          <Busy />
        )}
      </Dialog>
    );
  }
  const saveQr = async () => {
    const picture = await qrPicture(screen.qr);
    if (picture) saveFile(`${tIn("file name", "homework")}.png`, picture, "image/png");
  };
  const qr = screen.qr.length > 0 && (
    <div class="stack centred">
      <QrCode rows={screen.qr} link={screen.link} label={t("QR code of the homework")} />
      <p class="soft">
        {screen.link
          ? t("Scanning this opens the homework.")
          : t("Scanning this gives the code, to paste under Homework.")}
      </p>
      <Button icon="download" onClick={saveQr}>
        {t("Save the QR code")}
      </Button>
    </div>
  );
  return (
    <SendDialog title={title} text={screen.text} rows={6} aside={qr} onClose={onClose}>
      <p>
        {t(
          "Send this to the pupils. Each pupil sends a result back, and you paste the whole chat under “Paste results” in the class book.",
        )}
      </p>
      {screen.is_for_some && (
        <Notice>{t("This sheet is only for some pupils, so send it just to them.")}</Notice>
      )}
      <Notice tone="warn">
        {t(
          "A pupil could use a solver, or start again after seeing the solutions. The result would not show it.",
        )}
      </Notice>
      {screen.versions.length > 0 && (
        <Select
          label={t("Which version")}
          value={version}
          options={screen.versions.map((label, value) => ({ value, label }))}
          onChange={setVersion}
        />
      )}
      {!publicAddress && (
        <TextField
          label={t("An address where pupils can open make24")}
          note={t(
            "With one, the message has a link. Without one, send the game’s .html file too, or any other copy of the game.",
          )}
          placeholder="https://"
          value={given ?? ""}
          onChange={setGiven}
          error={screen.address_fault}
        />
      )}
    </SendDialog>
  );
}
