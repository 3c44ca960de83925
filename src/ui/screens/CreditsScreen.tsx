import { Page } from '../controls/Page';

export default function CreditsScreen() {
  return (
    <Page title="Credits">
      <section className="sheet">
        <h2 className="stencil">An unofficial fan adaptation</h2>
        <p>
          Dawn of the Zeds was designed by Hermann Luttmann and published by Victory Point Games. This adaptation of its
          third edition and of the Rumors and Rails expansion is not made, approved or supported by the designer or any
          publisher. If you enjoy it, buy the board game.
        </p>
        <p>
          The base game is a reconstruction, and where the rules leave a gap it follows rulings of its own. The wording,
          the map and the pictures were made for this adaptation. Its code is under the MIT licence.
        </p>
      </section>
      <section className="sheet">
        <h2 className="stencil">Icons and fonts</h2>
        <p>
          Icons by Lorc, Delapouite and the other artists of game-icons.net, under the Creative Commons Attribution 3.0
          licence (CC BY 3.0), recoloured.
        </p>
        <p>
          Big Shoulders Stencil Display by Patric King and Barlow Semi Condensed by Jeremy Tribby, under the SIL Open
          Font License 1.1.
        </p>
      </section>
    </Page>
  );
}
