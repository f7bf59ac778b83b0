import "./hero.css";
import { Button, Card, gameName, Icon } from "../../controls";
import { nextLanguage } from "../../i18n";
import { changePreference } from "../../shell";

const signs = ["plus", "minus", "times", "divide"] as const;

/** A fan of cards over the game's name. The cards lie face down until the engine has arrived. */
export function Hero({ pictures, tagline }: { pictures?: string[]; tagline?: string }) {
  const [before, after] = gameName().split("24");
  return (
    <div class="hero">
      <div class="hero-fan">
        {signs.map((sign, at) => (
          <span key={sign} class={`hero-sign ${sign}`} style={{ "--order": at }}>
            <Icon name={sign} />
          </span>
        ))}
        {signs.map((_, at) => (
          <span key={at} class="hero-card" style={{ "--order": at }}>
            {pictures?.[at] && <Card picture={pictures[at]} />}
          </span>
        ))}
      </div>
      <h1>
        {before}
        <span>24</span>
        {after}
      </h1>
      {tagline !== undefined && <p>{tagline}</p>}
    </div>
  );
}

/** Named in the language that it turns to, for a reader who cannot read this one. */
export function LanguageButton() {
  const { code, name } = nextLanguage();
  return (
    <Button kind="quiet" size="small" onClick={() => changePreference("language", code)}>
      <span lang={code}>{name}</span>
    </Button>
  );
}
