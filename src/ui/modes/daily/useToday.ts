import { useEffect, useState } from 'react';
import { dateOf } from '../../../campaign/daily/daily';

const today = () => dateOf(Date.now());

/** Looks at the clock, since one long timer would stand still while the device sleeps. */
export function useToday() {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}
