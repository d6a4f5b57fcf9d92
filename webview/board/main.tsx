import { render } from 'preact';
import { setLocale } from '../shared/locale';
import { Board } from './board';
import { host, listen } from './host';
import '../shared/controls.css';
import './board.css';
import './timeline.css';

const stopListening = listen((message) => {
  if (message.type !== 'load') return;
  stopListening();
  setLocale(message);
  render(<Board />, document.body);
});

host.postMessage({ type: 'ready' });
