import { Page } from '../kit/controls/Page';
import icons from './icon-credit.json';

function Link({ to, children }: { to: string; children: string }) {
  return (
    <a href={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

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
        <h2 className="stencil">Icons, fonts and libraries</h2>
        <p>
          Icons made by <span translate="no">{icons.madeBy}</span>. They are from{' '}
          <Link to={icons.source}>game-icons.net</Link>, recoloured, under the{' '}
          <Link to={icons.licence}>Creative Commons Attribution 3.0</Link> licence (CC BY 3.0).
        </p>
        <p>
          Big Shoulders Stencil Display by Patric King and Barlow Semi Condensed by Jeremy Tribby, under the SIL Open
          Font License 1.1. Copyright 2019 The Big Shoulders Project Authors; Copyright 2017 The Barlow Project Authors.
        </p>
        <p>
          <Link to="licenses.txt">The licences of the fonts and libraries</Link>
        </p>
      </section>
    </Page>
  );
}
