export const task: Messages['task'] = {
  noConnection: 'אין קשר עם השרת. המהלכים שלכם נשמרים, והדף ממשיך לנסות.',
};
