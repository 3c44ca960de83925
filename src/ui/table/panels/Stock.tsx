import { memo } from 'react';
import type { Gain, Resource, View } from '../../../engine/app';
import { hasPart } from '../../../store/level';
import { Icon } from '../../kit/art/Icon';
import { withSign } from '../../kit/controls/words';
import { Explain } from '../terms/Explain';

const INFECTION_TRACK = Array.from({ length: 14 }, (_, step) => step);

function Total({ icon, name, value, change }: { icon: string; name: string; value: number; change?: number }) {
  return (
    <p className={`total ${icon}`}>
      <Icon name={icon} size={24} />
      <b key={value}>{value}</b> {change ? <em>{withSign(change)}</em> : null} <span className="caption">{name}</span>
    </p>
  );
}

function Infection({ infection, change }: { infection: number; change: number }) {
  const next = infection + change;
  return (
    <>
      <Total icon="biohazard" name="Infection" value={infection} change={change} />
      <div className="infection" aria-hidden="true">
        <p>
          <span className="caption">
            <Icon name="biohazard" size={14} /> Infection
          </span>
          Outbreak at {INFECTION_TRACK.length - 1}
        </p>
        <div>
          {INFECTION_TRACK.map((step) => (
            <i
              key={step}
              className={step === infection ? 'now' : step === next ? 'next' : step < infection ? 'past' : undefined}
            >
              {step}
            </i>
          ))}
        </div>
      </div>
    </>
  );
}

/** The town's stores and its Infection, with what the order being previewed would bring. */
export const Stock = memo(function Stock({ view, gains = [] }: { view: View; gains?: Gain[] }) {
  const change = (resource: Resource) =>
    gains.reduce((sum, gain) => sum + (gain.resource === resource ? gain.amount : 0), 0);
  return (
    <section className="stock" aria-label="Resources">
      {hasPart(view, 'supplies') && (
        <Total icon="canned-fish" name="Supplies" value={view.supplies} change={change('supplies')} />
      )}
      <Total icon="heavy-bullets" name="Ammo" value={view.ammo} change={change('ammo')} />
      {hasPart(view, 'chaos') && <Total icon="flame" name="Chaos to spare" value={view.chaosPool} />}
      {hasPart(view, 'infection') && <Infection infection={view.infection} change={change('infection')} />}
      <Explain topic="stores" />
    </section>
  );
});
