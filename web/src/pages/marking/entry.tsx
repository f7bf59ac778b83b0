import { useState } from "preact/hooks";
import { Button, TextField } from "../../controls";
import { t } from "../../i18n";

interface EntryProps {
  label: string;
  value: string;
  placeholder?: string;
  error?: string | null;
  onEnter: (text: string) => void;
}

/** A line to type, which counts only once it is confirmed, so that half of it marks nobody. */
export function Entry({ label, value, placeholder, error, onEnter }: EntryProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <form
      class="marking-entry"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(draft ?? value);
        setDraft(undefined);
      }}
    >
      <TextField
        label={label}
        value={draft ?? value}
        placeholder={placeholder}
        error={error ?? undefined}
        onChange={setDraft}
      />
      <Button
        type="submit"
        icon="check"
        label={t("Use this")}
        disabled={!(draft ?? value).trim()}
      />
    </form>
  );
}
