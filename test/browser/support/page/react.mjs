export { StrictMode, createElement, useCallback, useEffect, useRef, useState } from 'react';
export { createRoot } from 'react-dom/client';
