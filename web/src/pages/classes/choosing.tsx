import { Button, Dialog, Option, Select } from "../../controls";
import { printTime } from "../../controls/saved";
import { t } from "../../i18n";
import type { ClassRow } from "../../protocol";
import { useMadeSheets } from "../worksheet/made";

interface ClassSelectProps {
  classes: ClassRow[];
  value: string;
  onChange(classKey: string): void;
}

/** It is left out while the book is empty. */
export function ClassSelect({ classes, value, onChange }: ClassSelectProps) {
  if (classes.length === 0) return null;
  const options = classes.map(({ key, name }) => ({ value: key, label: name }));
  return (
    <Select
      label={t("For the class")}
      value={classes.some(({ key }) => key === value) ? value : ""}
      options={[{ value: "", label: t("No class") }, ...options]}
      onChange={onChange}
    />
  );
}

export function ClassOptions({
  classes,
  onPick,
}: {
  classes: ClassRow[];
  onPick(classKey: string): void;
}) {
  return (
    <>
      <p>{t("Which class is it for?")}</p>
      {classes.map(({ key, name, size }) => (
        <Option key={key} title={name} detail={size} chosen={false} onClick={() => onPick(key)} />
      ))}
    </>
  );
}

interface SheetPickerProps {
  classKey: string;
  onPick(task: string): void;
  onClose(): void;
}

export function SheetPicker({ classKey, onPick, onClose }: SheetPickerProps) {
  const { sheets } = useMadeSheets();
  const usable = sheets?.filter(({ task }) => task);
  return (
    <Dialog title={t("Which worksheet?")} onClose={onClose}>
      {usable?.length === 0 && (
        <p>{t("A worksheet is listed here once you have printed it or set it as homework.")}</p>
      )}
      {usable?.map(({ key, name, made, task }) => (
        <Option
          key={key}
          title={name}
          detail={printTime(made)}
          chosen={false}
          onClick={() => onPick(task)}
        />
      ))}
      <Button icon="plus" href={`#/worksheet?class=${classKey}`}>
        {t("New worksheet")}
      </Button>
    </Dialog>
  );
}
