import { render } from 'preact';
import { Composer } from './composer';
import { host, listen } from './host';
import { dropUnstored, readUnstored } from './unstored';
import { setLocale } from '../shared/locale';
import '../shared/controls.css';
import './layout.css';
import './preview.css';

const stopListening = listen((message) => {
  if (message.type !== 'load') return;
  stopListening();
  setLocale(message);
  for (const author of message.recovered) dropUnstored(author);
  host.setState(message.state);
  render(<Composer state={message.state} initial={message.surroundings} />, document.body);
});

host.postMessage({ type: 'ready', restored: host.getState()?.form, unstored: readUnstored() });
