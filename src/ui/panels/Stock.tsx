import { memo } from 'react';
import type { Gain, Resource, View } from '../../engine/app';
import { Icon } from '../art/Icon';
import { withSign } from '../controls/words';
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

/** The town's stores and its Infection, with what the order being previewed would bring. */
export const Stock = memo(function Stock({ view, gains = [] }: { view: View; gains?: Gain[] }) {
  const change = (resource: Resource) =>
    gains.reduce((sum, gain) => sum + (gain.resource === resource ? gain.amount : 0), 0);
  const { infection } = view;
  const next = infection + change('infection');
  return (
    <section className="stock" aria-label="Resources">
      <Total icon="canned-fish" name="Supplies" value={view.supplies} change={change('supplies')} />
      <Total icon="heavy-bullets" name="Ammo" value={view.ammo} change={change('ammo')} />
      <Total icon="flame" name="Chaos to spare" value={view.chaosPool} />
      <Total icon="biohazard" name="Infection" value={infection} change={change('infection')} />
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
      <Explain topic="stores" />
    </section>
  );
});
