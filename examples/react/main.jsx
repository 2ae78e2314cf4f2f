import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Ripples } from 'ripplelab/react';
import pool from '../pool.svg';

function App() {
  const [isRaining, setRaining] = useState(false);
  return (
    <main>
      <label>
        <input type="checkbox" checked={isRaining} onChange={(event) => setRaining(event.target.checked)} /> Rain
      </label>
      <Ripples src={pool} alt="The tiled floor of a pool" rain={isRaining ? 12 : 0} style={{ width: '100%' }} />
    </main>
  );
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
