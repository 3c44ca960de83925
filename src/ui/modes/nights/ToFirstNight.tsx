import { useEffect } from 'react';
import { href } from '../../kit/navigation';
import { nightAddress } from './address';

/** For links to the First game of earlier releases. */
export default function ToFirstNight() {
  useEffect(() => location.replace(href(nightAddress('milk-run'))), []);
  return null;
}
