import { StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { ripples } from 'ripplelab';
import pool from '../pool.svg';

function Water({ rain, alt, ...props }) {
  const image = useRef(null);
  const water = useRef(null);

  useEffect(() => {
    water.current = ripples(image.current);
    return () => water.current.destroy();
  }, []);
  useEffect(() => water.current.set({ rain }), [rain]);

  return <img ref={image} alt={alt} {...props} />;
}

function App() {
  const [isRaining, setRaining] = useState(false);
  return (
    <main>
      <label>
        <input type="checkbox" checked={isRaining} onChange={(event) => setRaining(event.target.checked)} /> Rain
      </label>
      <Water src={pool} alt="The tiled floor of a pool" rain={isRaining ? 12 : 0} style={{ width: '100%' }} />
    </main>
  );
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
